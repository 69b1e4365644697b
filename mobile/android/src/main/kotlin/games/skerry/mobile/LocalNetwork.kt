// What Android asks of an app that looks for others nearby: a multicast lock, and a permission.

package games.skerry.mobile

import android.app.Activity
import android.content.Context
import android.content.pm.PackageManager
import android.net.wifi.WifiManager
import android.os.Build
import android.util.Log

private const val PERMISSION = "android.permission.ACCESS_LOCAL_NETWORK"
private const val FIRST_SDK_TO_ASK = 37

internal class LocalNetwork(private val activity: Activity, private val bridge: Bridge) {
    /** Without it, Wi-Fi drops multicast to save the battery. Null on a device with no Wi-Fi. */
    private val multicast =
        (activity.applicationContext.getSystemService(Context.WIFI_SERVICE) as WifiManager?)
            ?.createMulticastLock(TAG)
            ?.apply { setReferenceCounted(false) }

    private var hasAsked = false

    private val isGranted
        get() =
            Build.VERSION.SDK_INT < FIRST_SDK_TO_ASK ||
                activity.checkSelfPermission(PERMISSION) == PackageManager.PERMISSION_GRANTED

    /** It asks once in a run. After a refusal, the page leads the player to the settings. */
    fun use(isOn: Boolean) {
        if (isOn) multicast?.acquire() else multicast?.release()
        if (isOn && !hasAsked && !isGranted) {
            Log.i(TAG, "asking for the local network")
            hasAsked = true
            // Until it is granted the game's sockets are deaf, and they are opened again when it is.
            report()
            activity.requestPermissions(arrayOf(PERMISSION), NETWORK_REQUEST)
        }
    }

    fun report() {
        if (hasAsked) bridge.tell("permission", "permission" to "localNetwork", "isGranted" to isGranted)
    }
}
